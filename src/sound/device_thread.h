#pragma once

#include <QDeadlineTimer>
#include <QThread>

#include <atomic>
#include <functional>
#include <memory>
#include <utility>

namespace fowl {

/// Keeps a device on a thread of its own, and opens it at the first job. So a slow or missing
/// sound system never holds up the window.
template <class Device>
class DeviceThread
{
public:
    using Opener = std::function<std::unique_ptr<Device>()>;
    /// The device is null if it could not be opened.
    using Job = std::function<void(Device *)>;

    explicit DeviceThread(Opener open) : m_open(std::move(open)) {}
    DeviceThread(const DeviceThread &) = delete;
    DeviceThread &operator=(const DeviceThread &) = delete;

    ~DeviceThread()
    {
        if (!m_thread)
            return;
        stop();
        m_thread->quit();
        // A sound system that hangs must not keep the program from ending.
        if (!m_thread->wait(QDeadlineTimer(std::chrono::seconds(2)))) {
            QThread *abandoned = m_thread.release();
            QObject::connect(abandoned, &QThread::finished, abandoned, &QObject::deleteLater);
        }
    }

    /// Runs a job after those before it.
    void post(Job job)
    {
        Worker *worker = &started();
        QMetaObject::invokeMethod(
            worker, [worker, job = std::move(job)] { job(worker->device()); },
            Qt::QueuedConnection);
    }

    /// The same for a job that makes a sound, which is dropped if it is late or has no device.
    void perform(std::function<void(Device &)> job)
    {
        const Worker *worker = &started();
        post([worker, job = std::move(job), take = worker->take.load()](Device *device) {
            if (device && take == worker->take)
                job(*device);
        });
    }

    /// Makes the sounds that are still waiting late.
    void dropWaiting()
    {
        if (m_worker)
            ++m_worker->take;
    }

    /// Silences the device, if it has been asked for at all.
    void stop()
    {
        dropWaiting();
        if (m_worker)
            post([](Device *device) { device ? device->stop() : void(); });
    }

private:
    /// Lives on the thread, and is deleted as that ends.
    struct Worker : QObject {
        Device *device()
        {
            if (open)
                opened = std::exchange(open, nullptr)();
            return opened.get();
        }

        Opener open;
        std::unique_ptr<Device> opened;
        std::atomic<int> take = 0;
    };

    Worker &started()
    {
        if (!m_thread) {
            m_thread = std::make_unique<QThread>();
            m_worker = new Worker;
            m_worker->open = std::move(m_open);
            m_worker->moveToThread(m_thread.get());
            QObject::connect(m_thread.get(), &QThread::finished, m_worker, &QObject::deleteLater);
            m_thread->start();
        }
        return *m_worker;
    }

    Opener m_open;
    std::unique_ptr<QThread> m_thread;
    Worker *m_worker = nullptr;
};

} // namespace fowl
